package slices

import "iter"

func All[E any](s []E) iter.Seq2[int, E]
func Backward[E any](s []E) iter.Seq2[int, E]
func Values[E any](s []E) iter.Seq[E]
func Collect[E any](seq iter.Seq[E]) []E
func Sorted[E any](seq iter.Seq[E]) []E
func SortedFunc[E any](seq iter.Seq[E], compare func(E, E) int) []E
func Clone[S any](s S) S
func Compact[S any](s S) S
func Concat[S any](all ...S) S
func Delete[S any](s S, i, j int) S
func DeleteFunc[S any](s S, drop any) S
func Insert[S any](s S, i int, values ...any) S
func MaxFunc[E any](s []E, compare func(E, E) int) E
func MinFunc[E any](s []E, compare func(E, E) int) E
