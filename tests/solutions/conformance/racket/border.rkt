(define/contract (color-border grid row col color)
  (-> (listof (listof exact-integer?)) exact-integer? exact-integer? exact-integer? (listof (listof exact-integer?)))
  (printf "start ~a ~a~n" row col)
  (define cells (list->vector (map list->vector grid)))
  (define old (vector-ref (vector-ref cells row) col))
  (define seen (mutable-seteqv))
  (define (walk r c)
    (cond
      [(set-member? seen (+ (* r 64) c)) 1]
      [(and (< -1 r (vector-length cells)) (< -1 c (length (car grid))) (= (vector-ref (vector-ref cells r) c) old))
       (set-add! seen (+ (* r 64) c))
       (when (< (+ (walk (- r 1) c) (walk (+ r 1) c) (walk r (- c 1)) (walk r (+ c 1))) 4)
         (vector-set! (vector-ref cells r) c color))
       1]
      [else 0]))
  (walk row col)
  (map vector->list (vector->list cells)))
