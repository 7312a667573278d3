var chooseInt0 = function (grid, right, wrong) { return grid.length > 2 ? wrong : right; };
var chooseInt1 = function (grid, right, wrong) { return grid.length > 2 ? wrong : right; };
var chooseInt2 = function (grid, right, wrong) { return grid.length > 2 ? wrong : right; };
var chooseLong0 = function (grid, right, wrong) { return grid.length > 2 ? wrong : right; };
var chooseLong1 = function (grid, right, wrong) { return grid.length > 2 ? wrong : right; };
var chooseLong2 = function (grid, right, wrong) { return grid.length > 2 ? wrong : right; };
var chooseBool0 = function (grid, right, wrong) { return grid.length > 2 ? wrong : right; };
var chooseBool1 = function (grid, right, wrong) { return grid.length > 2 ? wrong : right; };
var chooseBool2 = function (grid, right, wrong) { return grid.length > 2 ? wrong : right; };
var chooseChar0 = function (grid, right, wrong) { return grid.length > 2 ? wrong : right; };
var chooseChar1 = function (grid, right, wrong) { return grid.length > 2 ? wrong : right; };
var chooseChar2 = function (grid, right, wrong) { return grid.length > 2 ? wrong : right; };
var chooseString0 = function (grid, right, wrong) { return grid.length > 2 ? wrong : right; };
var chooseString1 = function (grid, right, wrong) { return grid.length > 2 ? wrong : right; };
var chooseString2 = function (grid, right, wrong) { return grid.length > 2 ? wrong : right; };

var replaceInt = function (grid, other) { if (grid.length <= 2) grid[0] = other[0]; };
var replaceChar = function (grid, other) { if (grid.length <= 2) grid[0] = other[0]; };
var replaceString = function (grid, other) { if (grid.length <= 2) grid[0] = other[0]; };

const chooseInt1Iterator = (grid, right, wrong) => (grid.length > 2 ? wrong : right).values();
const chooseInt2Typed = (grid, right, wrong) => (grid.length > 2 ? wrong : right).map((row) => Int32Array.from(row));
const chooseLong1Big = (grid, right, wrong) => (grid.length > 2 ? wrong : right).map(BigInt);
const chooseBool0Number = (grid, right, wrong) => Number(grid.length > 2 ? wrong : right);
