#lang racket
(require rackunit)

(define/contract (update-board board click)
  (-> (listof (listof char?)) (listof exact-integer?) (listof (listof char?)))
  (define cells (list->vector (map list->vector board)))
  (define (at r c)
    (and (< -1 r (vector-length cells)) (< -1 c (length (car board))) (vector-ref (vector-ref cells r) c)))
  (define (put! r c cell) (vector-set! (vector-ref cells r) c cell))
  (define (dig r c)
    (define mines (for*/sum ([x (in-range (- r 1) (+ r 2))] [y (in-range (- c 1) (+ c 2))]) (if (eqv? (at x y) #\M) 1 0)))
    (put! r c (if (> mines 0) (integer->char (+ 48 mines)) #\B))
    (when (= mines 0)
      (for* ([x (in-range (- r 1) (+ r 2))] [y (in-range (- c 1) (+ c 2))] #:when (eqv? (at x y) #\E))
        (dig x y))))
  (match-define (list row col) click)
  (if (eqv? (at row col) #\M) (put! row col #\X) (dig row col))
  (map vector->list (vector->list cells)))

(define (run-examples)
  (check-equal? (update-board '((#\M)) '(0 0)) '((#\X))))

(run-examples)
