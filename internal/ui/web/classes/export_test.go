package classes

var (
	TeacherPath = teacherPath
	ListText    = listText
	Fingerprint = fingerprint
)
