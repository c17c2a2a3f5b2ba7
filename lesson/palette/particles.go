package palette

// Particle returns the role of a particle's color.
func Particle(color int) Color { return Particle0 + Color(color) }
