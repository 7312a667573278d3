#lang racket/base
;; Plain lists, and nothing else.
(require racket/list racket/match rackunit "lib/cells.rkt")
(provide update-board)

(define steps (for*/list ([down '(-1 0 1)] [right '(-1 0 1)]) (cons down right)))

(define update-board
  (lambda (board click)
    (match-define (list r c) click)
    (if (eqv? (cell-at board r c) #\M) (with-cell board r c #\X) (dig-from board r c))))

(define (dig-from board r c)
  (define near (for/list ([step steps]) (cons (+ r (car step)) (+ c (cdr step)))))
  (match (count (λ (at) (eqv? (cell-at board (car at) (cdr at)) #\M)) near)
    [0 (for/fold ([dug (with-cell board r c #\B)]) ([at near])
         (if (eqv? (cell-at dug (car at) (cdr at)) #\E) (dig-from dug (car at) (cdr at)) dug))]
    [mines (with-cell board r c (integer->char (+ 48 mines)))]))

(define example (update-board '((#\M)) '(0 0)))
(check-equal? example '((#\X)))

(module+ test
  (check-equal? (update-board '((#\E)) '(0 0)) '((#\B))))
