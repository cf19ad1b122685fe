// `make assets` puts this in the place of each module that it bundles into table.js, so that a
// game's script that imports one by name shares the table's own instance.

export * from "./table.js";
