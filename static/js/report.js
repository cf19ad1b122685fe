// The report's Print button is hidden until this script can make it work.

const button = document.getElementById("print");
button.hidden = false;
button.addEventListener("click", () => print());
