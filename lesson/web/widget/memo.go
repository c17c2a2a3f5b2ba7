package widget

// memo remembers what is slow to work out from some text, which seldom changes between frames.
type memo[T any] map[string]T

func (m *memo[T]) get(text string, workOut func() T) T {
	const mostRemembered = 1000
	result, known := (*m)[text]
	if known {
		return result
	}
	if *m == nil || len(*m) > mostRemembered {
		*m = memo[T]{}
	}
	result = workOut()
	(*m)[text] = result
	return result
}
