package assets

import _ "embed"

// Report is the html/template of a batch's report, and ReportStyle its style sheet.
var (
	//go:embed report.html
	Report string
	//go:embed report.css
	ReportStyle string
)
