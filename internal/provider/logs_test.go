package provider

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestQuietUnreadLogs(t *testing.T) {
	for asked, want := range map[string]string{"UNRELATED": "off", "TF_LOG": "", "TF_LOG_PROVIDER": "", "TF_LOG_SDK_FRAMEWORK": ""} {
		t.Run(asked, func(t *testing.T) {
			for _, setting := range append(os.Environ(), "TF_LOG_SDK", "TF_LOG_SDK_PROTO", "TF_LOG_SDK_FRAMEWORK") {
				if name, _, _ := strings.Cut(setting, "="); strings.HasPrefix(name, "TF_") {
					t.Setenv(name, "")
				}
			}
			t.Setenv(asked, "trace")
			QuietUnreadLogs()
			assert.Equal(t, want, os.Getenv("TF_LOG_SDK_PROTO"))
		})
	}
}
