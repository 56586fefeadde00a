// The worksheets' page: its button prints, and a changed choice remakes the sheets, so that what prints is what was chosen.

document.getElementById("print")?.addEventListener("click", () => print());

const order = document.querySelector("form.order");
if (order instanceof HTMLFormElement) {
  order.addEventListener("change", () => order.reportValidity() && order.submit());
}
