export*from"./table.js";
