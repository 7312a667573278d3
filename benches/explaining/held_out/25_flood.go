func floodFill(image [][]int, sr int, sc int, color int) [][]int {
	from := image[sr][sc]
	paint(image, sr, sc, from, color)
	return image
}

func paint(img [][]int, y, x, from, to int) {
	if y < 0 || y >= len(img) || x < 0 || x >= len(img[0]) {
		return
	}
	if img[y][x] != from {
		return
	}
	img[y][x] = to
	paint(img, y-1, x, from, to)
	paint(img, y+1, x, from, to)
	paint(img, y, x-1, from, to)
	paint(img, y, x+1, from, to)
}
