package particle

import "math"

// Vector is a place, a velocity or a push. Y grows downward.
type Vector struct{ X, Y float64 }

// Add returns v + u.
func (v Vector) Add(u Vector) Vector { return Vector{X: v.X + u.X, Y: v.Y + u.Y} }

// Sub returns v - u.
func (v Vector) Sub(u Vector) Vector { return Vector{X: v.X - u.X, Y: v.Y - u.Y} }

// Scale returns v times k.
func (v Vector) Scale(k float64) Vector { return Vector{X: v.X * k, Y: v.Y * k} }

// Length returns the size of v.
func (v Vector) Length() float64 { return math.Sqrt(v.squared()) }

// squared returns the square of the length.
func (v Vector) squared() float64 { return v.X*v.X + v.Y*v.Y }

// finite is false for an infinity or a NaN.
func (v Vector) finite() bool { return v.squared() <= math.MaxFloat64 }
