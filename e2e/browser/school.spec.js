import { expect, expectAccessible, expectNoOverflow, test } from "./fixtures.js";
import { openLesson, pasteInto } from "./support/classes.js";
import { button, press, sees } from "./support/rooms.js";

const lab = { viewport: { width: 800, height: 600 }, reducedMotion: "reduce" };
const given = ["Ana", "Bruno", "Cauã", "Débora", "Enzo", "Flávia", "Gael"];
const names = given.flatMap((name) =>
  ["Lima", "da Silva", "Reis", "Araújo", "dos Anjos"].map((last) => `${name} ${last}`),
);
const register = [
  "EMEF MONTEIRO LOBATO - 5º ANO A",
  "Nº\tNOME DO ALUNO\tSITUAÇÃO",
  ...names.map((name, at) => `${at + 1}\t${name.toUpperCase()}\tATIVO`),
].join("\n");

const pickName = (computer, name) => computer.getByRole("button", { name }).click();

/** Plays the word on the board, whose hint ends with its letters backwards, after some wrong letters. */
async function playWord(computer, wrongIn) {
  await expect(button(computer, "A")).toBeEnabled();
  const word = [...(await computer.locator("forca-board .hint").innerText()).split(" ").at(-1)].reverse().join("");
  const wrong = wrongIn(word);
  await computer.keyboard.type(wrong.length < 2 ? wrong + [...new Set(word)].join("") : wrong);
  await computer.locator("#next").click();
  await expect(computer.locator("#next")).toBeHidden();
  return { word, found: wrong.length < 2, errors: wrong.length, wrong: wrong.toUpperCase() };
}

async function newClass(teacher, plan) {
  const data = { title: "5º A", maxErrors: 2, pupils: ["Ana", "Bia", "Caio"].map((name) => ({ name })), ...plan };
  return (await teacher.request.post("/api/classes", { data })).json();
}

const twoWords = [
  { word: "uva", hint: "avu" },
  { word: "boi", hint: "iob" },
];

test("five presses take a teacher from the home page to a pupil playing her list", async ({
  page: teacher,
  device,
}) => {
  const pupil = await device(lab);
  let presses = 0;
  for (const page of [teacher, pupil]) {
    await page.exposeFunction("pressed", () => presses++);
    await page.addInitScript(() => addEventListener("click", () => window.pressed(), true));
  }
  await teacher.goto("/");
  await teacher.getByRole("link", { name: /^Turma/ }).click();
  await teacher.getByLabel("Nome da turma").fill("5º A");
  await pasteInto(teacher.getByLabel("Nomes dos alunos"), register);
  await pasteInto(teacher.locator("#text"), "uva; avu\nboi; iob");
  await sees(teacher, "35 nomes lidos");
  await sees(teacher, "“EMEF MONTEIRO LOBATO - 5º ANO A” ficou de fora");
  await press(teacher, "Criar a turma");
  await teacher.getByRole("link", { name: "Mostrar no telão" }).click();
  await pupil.goto(await teacher.locator(".projected .address").innerText());
  await pickName(pupil, "12 Cauã da Silva");
  await expect(button(pupil, "A")).toBeEnabled();
  expect(presses).toBe(4);
});

test("35 pupils on 12 computers finish a lesson across a killed server, and a second shows their progress", async ({
  page: teacher,
  device,
  server,
}) => {
  test.setTimeout(480_000);
  const { code } = await newClass(teacher, {
    words: twoWords,
    pupils: names.map((name, at) => ({ name, number: at + 1 })),
  });
  const computers = await Promise.all(Array.from({ length: 12 }, () => device(lab)));
  const played = names.map(() => []);
  const wrongOf = (n) => (word) => ["", "z", "zx"][(n + (word === "uva" ? Math.floor(n / 3) : 0)) % 3];
  /** Has each computer take its pupil of a shift, four at a time, since all share this machine's processors. */
  async function shift(first, step, by = computers) {
    const turns = by.slice(0, names.length - first).map((computer, at) => () => step(computer, first + at));
    while (turns.length) await Promise.all(turns.splice(0, 4).map((turn) => turn()));
  }
  const sit = (computer, n) => pickName(computer, names[n]);
  const play = async (computer, n) => played[n].push(await playWord(computer, wrongOf(n)));
  const finish = async (computer, n) => {
    await play(computer, n);
    await sees(computer, names[n]);
    await press(computer, "Próximo aluno");
    await sees(computer, "Quem vai jogar?");
  };

  await shift(0, (computer) => computer.goto(`/t/${code}`));
  await shift(0, async (computer, n) => {
    for (const step of [sit, play, finish]) await step(computer, n);
  });
  await shift(12, async (computer, n) => {
    for (const step of [sit, play]) await step(computer, n);
    await expect(button(computer, "A")).toBeEnabled();
  });
  await server.kill();
  await shift(12, (computer) => expect(computer.locator("#trouble")).not.toBeEmpty());
  await server.start();
  await shift(12, async (computer, n) => {
    await expect(computer.locator("#trouble")).toBeEmpty();
    await finish(computer, n);
  });
  await shift(24, async (computer, n) => {
    for (const step of [sit, play, finish]) await step(computer, n);
  });

  const report = await (await teacher.request.get(`/api/classes/${code}`)).json();
  expect(report.pupils.map(({ name, done, plays }) => [name, done, plays])).toEqual(
    names.map((name, n) => [name, true, played[n]]),
  );
  const found = played.map((hers) => hers.filter((one) => one.found).length);
  await teacher.goto(`/turmas/${code}`);
  await openLesson(teacher);
  await expect(teacher.getByRole("region", { name: "Por aluno" }).locator("tbody td:nth-child(3)")).toHaveText(
    found.map(String),
  );

  await teacher.goto(`/turmas/${code}`);
  await teacher.getByRole("link", { name: "Nova aula" }).click();
  await pasteInto(teacher.locator("#text"), "palavra; dica\nlua; aul");
  await teacher.getByLabel("Erros permitidos").selectOption("2");
  await press(teacher, "Criar a aula");
  const second = computers.slice(0, 6);
  const wrongAgain = (n) => () => (n === 0 ? "zx" : "");
  await shift(
    0,
    async (computer, n) => {
      await sees(computer, "Aula 2");
      await sit(computer, n);
      await playWord(computer, wrongAgain(n));
    },
    second,
  );
  await teacher.getByRole("link", { name: "Progresso" }).click();
  const percents = await teacher
    .locator("#grid tbody tr:not(.whole)")
    .evaluateAll((rows) => rows.map((row) => [1, 2].map((at) => Number.parseInt(row.cells[at].textContent, 10))));
  expect(percents).toEqual(found.map((count, n) => [50 * count, [0, 100, 100, 100, 100, 100][n] ?? Number.NaN]));
});

test("the next pupil sees nothing of the last, by the Back button or in another tab", async ({
  page: teacher,
  device,
  faults,
}) => {
  faults.allow(/status of 403/);
  const { code } = await newClass(teacher, { words: twoWords });
  const computer = await device(lab);
  await computer.goto(`/t/${code}`);
  await pickName(computer, "Ana");
  await playWord(computer, () => "zx");
  await playWord(computer, () => "");
  await sees(computer, /uva/i);
  const tab = await computer.context().newPage();
  await tab.goto(`/t/${code}`);
  await press(computer, "Próximo aluno");
  await sees(tab, "Quem vai jogar?");
  for (const go of ["goBack", "goBack", "goForward"]) {
    await computer[go]();
    await sees(computer, "Quem vai jogar?");
    expect(await computer.content()).not.toMatch(/\b(uva|boi)\b/i);
  }
  await pickName(computer, "Ana");
  await sees(computer, "O que foi jogado antes está guardado");
  expect(await computer.content()).not.toMatch(/\b(uva|boi)\b/i);

  // She walks away from it.
  await computer.clock.setFixedTime(Date.now() + 61_000);
  await sees(computer, "Quem vai jogar?");
  await teacher.goto(`/turmas/${code}`);
  await press(teacher, "Fechar a entrada");
  await expect(computer.locator("main")).not.toContainText("Caio");
});

test("a pair plays, a word moves to another computer, and the teacher undoes a wrong pick", async ({
  page: teacher,
  device,
  faults,
}) => {
  faults.allow(/status of 400/);
  const look = async (page) => {
    await expectNoOverflow(page);
    await expectAccessible(page);
  };
  const { code } = await newClass(teacher, { words: twoWords });
  const [one, other] = [await device({ ...lab, viewport: { width: 320, height: 640 } }), await device(lab)];
  await one.goto(`/t/${code}`);
  await one.getByRole("link", { name: "Jogar em dupla" }).click();
  for (const name of ["Ana", "Bia"]) await one.getByRole("checkbox", { name }).check();
  await look(one);
  await press(one, "Começar");
  await expect(one.locator(".who")).toHaveText("Ana e Bia");
  await playWord(one, () => "");
  await expect(button(one, "A")).toBeEnabled();
  await one.keyboard.type("z");
  await expect(one.locator(".cemetery li")).toHaveText(["Z"]);

  await other.goto(`/t/${code}`);
  await pickName(other, "Ana");
  await press(other, "Sou Ana: continuar aqui");
  await expect(other.locator(".cemetery li")).toHaveText(["Z"]);
  await expect(one.locator(".who")).toHaveText("Bia");
  await other.keyboard.type("x");
  await expect(other.locator("#next")).toBeVisible();

  await teacher.setViewportSize({ width: 320, height: 640 });
  await teacher.goto(`/turmas/${code}`);
  await openLesson(teacher);
  await teacher.getByRole("link", { name: "Ana", exact: true }).click();
  await teacher.getByLabel("Passar as jogadas para").first().selectOption("Caio");
  await look(teacher);
  await button(teacher, "Desfazer esta vez").first().click();
  await expect(other.locator(".who")).toHaveText("Caio");
  await expect(teacher.getByRole("region", { name: "Por aluno" }).locator("tbody td:nth-child(3)")).toHaveText([
    "1",
    "1",
    "0",
  ]);
  await look(teacher);
});
