package palette

// Particles gives the role of each color of particle, in the order of text.ColorNames.
var Particles = [...]Color{
	RedParticle, GreenParticle, BlueParticle, YellowParticle, PurpleParticle, CyanParticle, OrangeParticle, SilverParticle,
}
