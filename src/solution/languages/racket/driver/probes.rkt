#lang racket/base
;; What an instrumented copy of the solution calls. The report is described in judge/guided/report.rs.

(provide gridfuzz-step gridfuzz-compare gridfuzz-within choose! take-report!)

(define far (expt 2 30))
(define table (make-vector 2048 0))
(define steps 0)
(define variant 0)
(define step-limit (string->number (or (getenv "GRIDFUZZ_STEPS") "0")))

(define (gridfuzz-step slot)
  (vector-set! table slot (add1 (vector-ref table slot)))
  (set! steps (add1 steps))
  (when (> steps step-limit)
    (raise 'too-many-steps)))

(define (gridfuzz-compare slot left right)
  (when (and (fixnum? left) (fixnum? right))
    (define at (+ slot 1 (max -1 (min (- left right) 1))))
    (vector-set! table at (max (vector-ref table at) (- far (abs (- left right))) 1))))

(define (choose! number allowance)
  (set! variant number)
  (set! step-limit allowance))

(define (gridfuzz-within first last)
  (<= first variant last))

(define (take-report!)
  (define report (open-output-string))
  (unless (zero? steps)
    (for ([value (in-vector table)] [slot (in-naturals)] #:unless (eq? value 0))
      (fprintf report "~a ~a " slot value))
    (write-string ";" report)
    (vector-fill! table 0)
    (set! steps 0))
  (get-output-string report))
