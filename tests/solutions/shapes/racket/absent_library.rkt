#lang racket
(require grids/flood)
(define (color-border grid row col color) (outline grid row col color))
