package classes

var TeacherPath = teacherPath
