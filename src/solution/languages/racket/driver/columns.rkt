#lang racket/base
;; Between the columns of worker/frames.rs and a solution's values. Types are written like "int[][]".

(require racket/fixnum)
(provide word-at column-reader section-bytes section-end column-writer as-json)

(define sign-bit #x80000000)

;; The type of a list's items, or #f for a scalar.
(define (item-type type)
  (and (regexp-match? #rx"]$" type) (substring type 0 (- (string-length type) 2))))

;; Byte by byte, which is several times as fast as Racket's own conversions.
(define (word-at bytes start)
  (define-syntax-rule (byte index) (fxlshift (bytes-ref bytes (fx+ start index)) (* 8 index)))
  (fx- (fxxor (fxior (byte 0) (byte 1) (byte 2) (byte 3)) sign-bit) sign-bit))

;; A function that gives the next so many values of the column at `start`, and where that column ends.
(define (column-reader type bytes start)
  (define end (+ start 4 (* 4 (word-at bytes start))))
  (define position (+ start 4))
  (define-syntax-rule (taking size (at) value)
    (lambda (count)
      (define first position)
      (set! position (fx+ first (fx* size count)))
      (let loop ([at (fx- position size)] [later '()])
        (if (fx< at first) later (loop (fx- at size) (cons value later))))))
  (define take-words (taking 4 (at) (word-at bytes at)))
  (define (of-lists item finish)
    (define-values (take-items items-end) (column-reader item bytes end))
    (values (lambda (count) (map (lambda (length) (finish (take-items length))) (take-words count))) items-end))
  (case type
    [("int") (values take-words end)]
    [("long") (values (taking 8 (at) (integer-bytes->integer bytes #t #f at (+ at 8))) end)]
    [("bool") (values (taking 4 (at) (not (eq? (word-at bytes at) 0))) end)]
    [("char") (values (taking 4 (at) (integer->char (word-at bytes at))) end)]
    [("string") (of-lists "char" list->string)]
    [else (of-lists (item-type type) values)]))

(struct section (bytes end) #:mutable #:authentic)

(define (put! section word)
  (define at (section-end section))
  (when (fx= at (bytes-length (section-bytes section)))
    (set-section-bytes! section (bytes-append (section-bytes section) (make-bytes at))))
  (define bytes (section-bytes section))
  (define-syntax-rule (put-bytes! index ...)
    (begin (bytes-set! bytes (fx+ at index) (fxand (fxrshift word (* 8 index)) 255)) ...))
  (put-bytes! 0 1 2 3)
  (set-section-end! section (fx+ at 4)))

;; A function that adds a value and tells whether it is of the type, and the sections that it fills.
(define (column-writer type)
  (define own (section (make-bytes 1024) 0))
  (define (of-scalars add!) (values add! (list own)))
  (define (add-int! value)
    (and (fixnum? value) (fx<= (fx- sign-bit) value) (fx< value sign-bit) (put! own value)))
  (define (add-long! value)
    (and (exact-integer? value) (put! own (bitwise-and value #xffffffff)) (add-int! (arithmetic-shift value -32))))
  (define (of-lists item fits? ->list)
    (define-values (add-item! deeper) (column-writer item))
    (define (add-all! items) (and (andmap add-item! items) (put! own (length items))))
    (values (lambda (value) (and (fits? value) (add-all! (->list value)))) (cons own deeper)))
  (case type
    [("int") (of-scalars add-int!)]
    [("long") (of-scalars add-long!)]
    [("bool") (of-scalars (lambda (value) (case value [(#t 1) (put! own 1)] [(#f 0) (put! own 0)] [else #f])))]
    [("char") (of-scalars (lambda (value) (and (char? value) (put! own (char->integer value)))))]
    [("string") (of-lists "char" string? string->list)]
    [else (of-lists (item-type type) list? values)]))

;; What JSON lacks becomes a string, which holds it as Racket prints it. So does text of the wrong kind, or else
;; "a" would look like the #\a that was asked for.
(define (as-json type value)
  (cond
    [(list? value)
     (define items (for/list ([item (in-list value)]) (as-json (or (item-type type) type) item)))
     (format "[~a]" (apply string-append (with-commas items)))]
    [(or (exact-integer? value) (and (flonum? value) (rational? value))) (number->string value)]
    [(boolean? value) (if value "true" "false")]
    [(if (equal? type "string") (string? value) (char? value)) (quoted (format "~a" value))]
    [else (quoted (format "~e" value))]))

(define (with-commas items)
  (if (null? items) '() (cons (car items) (map (lambda (item) (string-append "," item)) (cdr items)))))

(define (quoted text)
  (define (escaped letter)
    (define code (char->integer (string-ref letter 0)))
    (format "\\u00~x~x" (quotient code 16) (remainder code 16)))
  (format "\"~a\"" (regexp-replace* #rx"[\0-\37\"\\]" text escaped)))
