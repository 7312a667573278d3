#lang racket/base
;; Serves cases to a Racket solution. The protocol is described in worker/frames.rs.

(require "probes.rkt")

(define-values (fine malformed thrown out-of-memory probes) (values 0 1 2 3 7))

(struct job (reveal? source requests replies))

(define (word-at bytes index)
  (+ (bytes-ref bytes (* 2 index)) (* 256 (bytes-ref bytes (add1 (* 2 index))))))

(define (put-word! bytes index word)
  (bytes-set! bytes (* 2 index) (bitwise-and word 255))
  (bytes-set! bytes (add1 (* 2 index)) (arithmetic-shift word -8)))

(define (send job status text done cells)
  (define encoded (string->bytes/utf-8 text))
  (define length (min (bytes-length encoded) #xffff))
  (for ([word (list done status length)])
    (write-bytes (integer->integer-bytes word 2 #f #f) (job-replies job)))
  (write-bytes cells (job-replies job))
  (write-bytes encoded (job-replies job) 0 length)
  (flush-output (job-replies job)))

(define (reply job [status fine] [text ""] [done 0] [cells #""])
  (define report (take-report!))
  (flush-output)
  (unless (string=? report "")
    (send job probes report 0 #""))
  (send job status text done cells))

;; A status, and the error on one line with the marks of prelude.rkt below it.
(define (describe job error)
  (define cause (if (exn? error) (exn-message error) (format "raises ~e" error)))
  (define lines (if (exn? error) (continuation-mark-set->list (exn-continuation-marks error) 'gridfuzz-line) '()))
  (define places
    (for/list ([line (in-list lines)] [_ (in-range 50)] #:when line)
      (format "\nat ~a:~a" (job-source job) line)))
  (values (if (exn:fail:out-of-memory? error) out-of-memory thrown)
          (apply string-append (regexp-replace* #px"\\s+" cause " ") places)))

;; Writes the answer over its input, and tells whether it is a grid of the right shape and type.
(define (pack! job answer cells start rows cols)
  (and (list? answer)
       (= (length answer) rows)
       (for/and ([line (in-list answer)] [row (in-naturals)])
         (and (list? line)
              (= (length line) cols)
              (for/and ([cell (in-list line)] [at (in-naturals (+ start (* row cols)))])
                (define word (if (job-reveal? job) (and (char? cell) (char->integer cell)) cell))
                (and (fixnum? word) (<= 0 word #xffff) (put-word! cells at word)))))))

(define (as-json value)
  (cond
    [(list? value) (format "[~a]" (apply string-append (with-commas (map as-json value))))]
    [(exact-integer? value) (number->string value)]
    [(char? value) (format "~s" (string value))]
    [else (format "~s" (format "~e" value))]))

(define (with-commas items)
  (if (null? items) '() (cons (car items) (map (lambda (item) (string-append "," item)) (cdr items)))))

(define (serve-batch job entry count rows cols)
  (define moves (read-bytes (* 6 count) (job-requests job)))
  (define cells (read-bytes (* 2 count rows cols) (job-requests job)))
  (define done 0)
  (define (answer-rest)
    (define start (* done rows cols))
    (define grid
      (for/list ([row (in-range rows)])
        (for/list ([at (in-range (+ start (* row cols)) (+ start (* (add1 row) cols)))])
          (if (job-reveal? job) (integer->char (word-at cells at)) (word-at cells at)))))
    (define (move part) (word-at moves (+ (* 3 done) part)))
    (define answer
      (if (job-reveal? job) (entry grid (list (move 0) (move 1))) (entry grid (move 0) (move 1) (move 2))))
    (cond
      [(pack! job answer cells start rows cols)
       (set! done (add1 done))
       (if (= done count) (values fine "") (answer-rest))]
      [else (values malformed (as-json answer))]))
  (define-values (status text)
    (with-handlers ([(lambda (_) #t) (lambda (error) (describe job error))])
      (answer-rest)))
  (reply job status text done (subbytes cells 0 (* 2 done rows cols))))

(define (serve job)
  (reply job)
  (define (give-up error)
    (call-with-values (lambda () (describe job error)) (lambda (status text) (reply job status text)))
    (exit 0))
  (define entry
    (with-handlers ([(lambda (_) #t) give-up])
      (dynamic-require (string->path (job-source job)) 'gridfuzz-entry)))
  (reply job)
  (for ([header (in-port (lambda (port) (read-bytes 6 port)) (job-requests job))])
    (define-values (count rows cols) (values (word-at header 0) (word-at header 1) (word-at header 2)))
    (if (zero? count) (choose! rows cols) (serve-batch job entry count rows cols))))

(module+ main
  (define-values (problem source) (vector->values (current-command-line-arguments)))
  (serve (job (string=? problem "reveal")
              source
              (open-input-file "/dev/fd/3")
              (open-output-file "/dev/fd/4" #:exists 'append))))
