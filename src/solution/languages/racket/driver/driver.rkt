#lang racket/base
;; Serves cases to a Racket solution. The protocol is described in worker/frames.rs.

(require "columns.rkt" "probes.rkt")
;; For the driver of whole programs.
(provide describe open-job job-requests reply)

(define-values (fine malformed thrown out-of-memory probes) (values 0 1 2 3 6))
(define longest-message 32768)

(struct job (parameter-types answer-type source requests replies))

(define (open-job parameter-types answer-type source)
  (job parameter-types answer-type source (open-input-file "/dev/fd/3") (open-output-file "/dev/fd/4" #:exists 'append)))

(define (send job status text done sections)
  (define replies (job-replies job))
  (define (write-word word) (write-bytes (integer->integer-bytes word 4 #t #f) replies))
  (define (words-in section) (quotient (section-end section) 4))
  (define encoded (string->bytes/utf-8 text))
  (for-each write-word (list done status (apply + (length sections) (map words-in sections)) (bytes-length encoded)))
  (for ([section (in-list sections)])
    (write-word (words-in section))
    (write-bytes (section-bytes section) replies 0 (section-end section)))
  (write-bytes encoded replies)
  (flush-output replies))

(define (reply job [status fine] [text ""] [done 0] [sections '()])
  (define report (take-report!))
  (flush-output)
  (unless (string=? report "")
    (send job probes report 0 '()))
  (send job status text done sections))

;; A status, and the error on one line with the marks of prelude.rkt below it.
(define (describe job error)
  (define cause (if (exn? error) (exn-message error) (format "raises ~e" error)))
  (define lines (if (exn? error) (continuation-mark-set->list (exn-continuation-marks error) 'gridfuzz-line) '()))
  (define places
    (for/list ([line (in-list lines)] [_ (in-range 50)] #:when line)
      (format "\nat ~a:~a" (job-source job) line)))
  (define start (substring cause 0 (min (string-length cause) longest-message)))
  (values (if (exn:fail:out-of-memory? error) out-of-memory thrown)
          (apply string-append (regexp-replace* #px"\\s+" start " ") places)))

(define (open-columns types bytes [start 0])
  (cond
    [(null? types) '()]
    [else
     (define-values (take end) (column-reader (car types) bytes start))
     (cons take (open-columns (cdr types) bytes end))]))

(define (serve-batch job entry count bytes)
  (define readers (open-columns (job-parameter-types job) bytes))
  (define-values (add! sections) (column-writer (job-answer-type job)))
  (define done 0)
  (define (answer-rest)
    (define answer (apply entry (map (lambda (take) (car (take 1))) readers)))
    (cond
      [(add! answer)
       (set! done (add1 done))
       (if (= done count) (values fine "") (answer-rest))]
      [else (values malformed (as-json (job-answer-type job) answer))]))
  (define-values (status text)
    (with-handlers ([(lambda (_) #t) (lambda (error) (describe job error))])
      (answer-rest)))
  (reply job status text done sections))

(define (serve job)
  (reply job)
  (define (give-up error)
    (call-with-values (lambda () (describe job error)) (lambda (status text) (reply job status text)))
    (exit 0))
  (define entry
    (with-handlers ([(lambda (_) #t) give-up])
      (dynamic-require (string->path (job-source job)) 'gridfuzz-entry)))
  (reply job)
  (for ([header (in-port (lambda (port) (read-bytes 8 port)) (job-requests job))])
    (define count (word-at header 0))
    (define bytes (read-bytes (* 4 (word-at header 4)) (job-requests job)))
    (if (zero? count) (choose! (word-at bytes 0) (word-at bytes 4)) (serve-batch job entry count bytes))))

(module+ main
  (define-values (types source) (vector->values (current-command-line-arguments)))
  (define-values (taken given) (apply values (regexp-split #rx":" types)))
  (define parameter-types (regexp-split #rx"," taken))
  ;; Lists cannot be changed in place, so the returned grid counts.
  (serve (open-job parameter-types (if (string=? given "in-place") (car parameter-types) given) source)))
