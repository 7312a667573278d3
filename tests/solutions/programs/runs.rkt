#lang racket

(define total 0)

(define (count! row)
  (for ([c (in-range (string-length row))])
    (when (and (eqv? (string-ref row c) #\#) (or (< c 1) (not (eqv? (string-ref row (- c 1)) #\#))))
      (set! total (+ total 1)))))

(module+ main
  (for-each count! (rest (port->lines)))
  (displayln total))
