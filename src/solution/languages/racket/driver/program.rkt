#lang racket/base
;; Runs a whole Racket program on each case, with its module declared anew under another name. The protocol is
;; described in worker/frames.rs.

(require "driver.rkt")

(define ended 7)

(define (read-compiled source)
  (define-values (folder file _is-folder) (split-path source))
  (parameterize ([read-accept-compiled #t] [current-load-relative-directory folder])
    (call-with-input-file (build-path folder "compiled" (path-add-extension file #".zo")) read)))

(define (declare code name)
  (parameterize ([current-module-declare-name (make-resolved-module-path name)])
    (eval code)))

;; Gives the exit status.
(define (run job name)
  (define main `(submod ,name main))
  (let/ec return
    (parameterize ([exit-handler (lambda (status) (return (if (byte? status) status 0)))]
                   [current-command-line-arguments (vector)])
      (with-handlers ([(lambda (_) #t)
                       (lambda (error)
                         (call-with-values (lambda () (describe job error)) (lambda (status text) (reply job status text)))
                         1)])
        (dynamic-require name #f)
        (when (module-declared? main)
          (dynamic-require main #f))
        0))))

(define (run-with-own-ports job name)
  (define custodian (make-custodian))
  (parameterize* ([current-custodian custodian]
                  [current-input-port (open-input-file "/dev/stdin")]
                  [current-output-port (open-output-file "/dev/stdout" #:exists 'append)])
    (define output (current-output-port))
    (begin0 (run job name)
            (close-output-port output)
            (custodian-shutdown-all custodian))))

(module+ main
  (require "columns.rkt" "probes.rkt")
  (define source (vector-ref (current-command-line-arguments) 0))
  (define job (open-job '() "" source))
  (reply job)
  (current-namespace (variable-reference->empty-namespace (#%variable-reference)))
  (define code (read-compiled source))
  ;; This loads the libraries that it requires.
  (declare code (string->path source))
  (reply job)
  (for ([choice (in-port (lambda (port) (read-bytes 16 port)) (job-requests job))] [count (in-naturals)])
    (define name (string->path (format "~a.~a.rkt" source count)))
    (choose! (word-at choice 8) (word-at choice 12))
    (declare code name)
    (define status (run-with-own-ports job name))
    (when (getenv "GRIDFUZZ_ONCE")
      (reply job)
      (exit status))
    (reply job ended (number->string (* 256 status)))))
