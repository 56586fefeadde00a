package wordfile

import "testing"

func TestEveryShapeOfWorkbookIsRead(t *testing.T) {
	expect(t, map[string]example{
		"a column":        {workbook(t, "Planilha1", "gato\n\npato"), into, "X/gato X/pato"},
		"away from A1":    {workbook(t, "Plan1", "\n;Turma B\n\n;Palavra;Dica\n;gato;mia"), into, "X/gato(mia) !2:heading"},
		"a column each":   {workbook(t, "Sheet1", "Animais;Cores\ngato;azul"), Options{}, "Animais/gato Cores/azul"},
		"a sheet each":    {workbook(t, "Lar", "mesa", "Rua", "poste"), into, "Lar/mesa Rua/poste"},
		"a named sheet":   {workbook(t, "Lar", "mesa"), Options{}, "Lar/mesa"},
		"its name yields": {workbook(t, "Lar", "mesa"), into, "X/mesa"},
		"a hidden sheet":  {workbook(t, "Plan1", "mesa", ".velha", "poste"), into, "X/mesa"},
		"a cover":         {workbook(t, "Capa", "Preencha a outra aba", "Lar", "palavra\nmesa"), into, "X/mesa"},
	})
}

func TestASkippedRowNamesItsSheet(t *testing.T) {
	skipped := read(t, workbook(t, "Lar", "mesa", "Rua", "poste\n\n42"), into).Skipped
	if len(skipped) != 1 || skipped[0].Sheet != "Rua" || skipped[0].Line != 3 {
		t.Errorf("got %+v", skipped)
	}
}
