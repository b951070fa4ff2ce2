package builtin

// Slices and arrays, maps and channels.
type _slice[T any] struct{}
type _map[K any, V any] struct{}
type _chan[T any] struct{}

type any interface{}
type comparable interface{}
type error interface {
	Error() string
}

type bool struct{}
type string struct{}
type int struct{}
type int8 struct{}
type int16 struct{}
type int32 struct{}
type int64 struct{}
type uint struct{}
type uint8 struct{}
type uint16 struct{}
type uint32 struct{}
type uint64 struct{}
type uintptr struct{}
type byte struct{}
type rune struct{}
type float32 struct{}
type float64 struct{}
type complex64 struct{}
type complex128 struct{}

func append[S any](slice S, elements ...any) S
func cap(v any) int
func clear(v any)
func close(channel any)
func complex(re, im float64) complex128
func copy(to, from any) int
func delete(m any, key any)
func imag(c complex128) float64
func len(v any) int
func make(t any, sizes ...int) any
func max[T any](first T, more ...T) T
func min[T any](first T, more ...T) T
func new(t any) any
func panic(v any)
func print(values ...any)
func println(values ...any)
func real(c complex128) float64
func recover() any
