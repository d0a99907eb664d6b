package provider

import (
	"os"
	"slices"
	"strings"
)

// QuietUnreadLogs turns the SDK's logs off unless the user asked for any logs. By default the SDK writes several
// lines for each call, which Terraform parses and throws away.
func QuietUnreadLogs() {
	asksForLogs := func(setting string) bool {
		name, value, _ := strings.Cut(setting, "=")
		return value != "" && (strings.HasPrefix(name, "TF_LOG") || strings.HasPrefix(name, "TF_ACC_LOG") || name == "TF_TEMP_LOG_PATH")
	}
	if slices.ContainsFunc(os.Environ(), asksForLogs) {
		return
	}
	for _, name := range []string{"TF_LOG_SDK", "TF_LOG_SDK_PROTO", "TF_LOG_SDK_FRAMEWORK"} {
		_ = os.Setenv(name, "off") // At worst the logs stay on.
	}
}
