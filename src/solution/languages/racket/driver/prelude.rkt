#lang racket/base
;; What a solution gets from us: the probes, and calls that mark their line. Racket's own traces
;; tell only where a function starts.

(require (for-syntax racket/base) "probes.rkt")
(provide (rename-out [marked-call #%app]) gridfuzz-step gridfuzz-compare gridfuzz-within)

(define-syntax (marked-call call)
  (syntax-case call ()
    [(_ . parts)
     (let ([plain (syntax/loc call (#%app . parts))])
       #`(with-continuation-mark 'gridfuzz-line '#,(syntax-line call) #,plain))]))
