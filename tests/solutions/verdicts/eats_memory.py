class Solution:
    def updateBoard(self, board, click):
        snapshots = []
        while True:
            snapshots.append(b"E" * (16 << 20))
