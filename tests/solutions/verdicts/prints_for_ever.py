class Solution:
    def updateBoard(self, board, click):
        while True:
            print("still looking at", click, "." * 200)
