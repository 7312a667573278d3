class Solution:
    def searchMatrix(self, matrix, target):
        def contains(nums):
            l, r = 0, len(nums) - 1
            while l <= r:
                mid = (l + r) // 2
                if nums[mid] == target:
                    return True
                if nums[mid] < target:
                    l = mid + 1
                else:
                    r = mid - 1
            return False

        candidate = matrix[0]
        for row in matrix:
            if row[0] <= target:
                candidate = row
        return contains(candidate)
