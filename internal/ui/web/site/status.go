package site

// The statuses of HTTP that the areas use. Importing net/http for them would add a fifth to the app.
const (
	OK                    = 200
	Created               = 201
	SeeOther              = 303
	BadRequest            = 400
	Forbidden             = 403
	NotFound              = 404
	RequestEntityTooLarge = 413
	MisdirectedRequest    = 421
	TooManyRequests       = 429
	InternalServerError   = 500
	ServiceUnavailable    = 503
)
