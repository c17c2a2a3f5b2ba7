package text

// Say declares a message, for the tests outside the package.
var Say = keyed
