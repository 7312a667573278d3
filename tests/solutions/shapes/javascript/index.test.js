const { colorBorder } = require('./index');

test('colorBorder', () => {
    expect(colorBorder([[1]], 0, 0, 3)).toEqual([[3]]);
});
