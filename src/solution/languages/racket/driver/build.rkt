#lang racket/base
;; Compiles the modules that the command line names, each to where `require` looks for it.

(require syntax/modread)

;; LeetCode's template has no #lang line.
(define (read-module path)
  (define (read-forms port)
    (port-count-lines! port)
    (for/list ([form (in-port (lambda (port) (read-syntax path port)) port)]) form))
  (define forms (with-module-reading-parameterization (lambda () (call-with-input-file path read-forms))))
  (define whole (if (= (length forms) 1) (car forms) (datum->syntax #f `(module solution racket ,@forms))))
  (check-module-form whole 'ignored path))

(define (compile-file name)
  (define path (path->complete-path name))
  (define-values (folder file _is-folder) (split-path path))
  (define code
    (parameterize ([current-namespace (make-base-empty-namespace)]
                   [current-load-relative-directory folder])
      (namespace-require ''#%kernel)
      (compile (read-module path))))
  (define output (build-path folder "compiled"))
  (unless (directory-exists? output)
    (make-directory output))
  (call-with-output-file (build-path output (path-add-extension file #".zo"))
    (lambda (port) (write code port))))

(define (fail error)
  ;; The folders that were searched are ours.
  (displayln (regexp-replace #rx"\n  in collection directories:.*" (exn-message error) "") (current-error-port))
  (exit 1))

(module+ main
  (with-handlers ([exn:fail? fail])
    (for ([name (current-command-line-arguments)])
      (compile-file name))))
