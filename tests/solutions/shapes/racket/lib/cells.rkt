#lang racket
(provide cell-at with-cell)

(define (cell-at rows r c)
  (and (< -1 r (length rows)) (< -1 c (length (car rows))) (list-ref (list-ref rows r) c)))

(define (with-cell rows r c value)
  (list-update rows r (λ (row) (list-set row c value))))
