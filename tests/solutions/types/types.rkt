#lang racket/base
;; Each function is built by itself, and racket/base loads in a fraction of the time that contracts take.

(define (made-of? scalar? value)
  (if (list? value) (andmap (lambda (item) (made-of? scalar? item)) value) (scalar? value)))

(define (choose scalar? grid right wrong)
  (if (and (made-of? scalar? right) (<= (length grid) 2)) right wrong))

(define (replace scalar? grid other)
  (choose scalar? grid (cons (car other) (cdr grid)) grid))

(define (choose-int0 grid right wrong) (choose exact-integer? grid right wrong))
(define (choose-int1 grid right wrong) (choose exact-integer? grid right wrong))
(define (choose-int2 grid right wrong) (choose exact-integer? grid right wrong))
(define (choose-long0 grid right wrong) (choose exact-integer? grid right wrong))
(define (choose-long1 grid right wrong) (choose exact-integer? grid right wrong))
(define (choose-long2 grid right wrong) (choose exact-integer? grid right wrong))
(define (choose-bool0? grid right wrong) (choose boolean? grid right wrong))
(define (choose-bool1 grid right wrong) (choose boolean? grid right wrong))
(define (choose-bool2 grid right wrong) (choose boolean? grid right wrong))
(define (choose-char0 grid right wrong) (choose char? grid right wrong))
(define (choose-char1 grid right wrong) (choose char? grid right wrong))
(define (choose-char2 grid right wrong) (choose char? grid right wrong))
(define (choose-string0 grid right wrong) (choose string? grid right wrong))
(define (choose-string1 grid right wrong) (choose string? grid right wrong))
(define (choose-string2 grid right wrong) (choose string? grid right wrong))

(define (replace-int grid other) (replace exact-integer? grid other))
(define (replace-char grid other) (replace char? grid other))
(define (replace-string grid other) (replace string? grid other))
