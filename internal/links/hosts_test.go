package links

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWhichValuesNameAService(t *testing.T) {
	db, inShop := []host{{service: "db"}}, []host{{"db", "shop"}}
	for _, c := range []struct {
		setting, value string
		want           []host
	}{
		{"URL", "postgres://user:$(PASSWORD)@db:5432/shop", db},
		{"URL", "jdbc:mysql://db/shop", db},
		{"URL", "HTTP://DB\r\n", db},
		{"", "until curl http://db; do sleep 1; done", db},
		{"URL", "http://db.shop.svc.cluster.local:80", inShop},
		{"PEERS", "db-0.db.shop.svc:1,db-1.db.shop.svc:1", inShop},
		{"PGHOST", "db", db},
		{"redis.addr", "db:6379", db},
		{"BOOTSTRAP_SERVERS", "db:1, db:2", db},
		{"", "--db-host=db", db},

		{"NAME", "db", nil},
		{"SERVER_MODE", "production", nil},
		{"HOST", "0.0.0.0", nil},
		{"HOST", "localhost", nil},
		{"HOST", "db.example.com", nil},
		{"ENABLE_SERVER", "true", nil},
		{"URL", "https://example.com", nil},
		{"URL", "s3://bucket/key", nil},
		{"URL", "http://$(HOST):80", nil},
		{"URL", "http://db-$(STAGE):80", nil},
		{"URL", "http://${RELEASE}-db.shop.svc", nil},
		{"URL", "http://user:word@example.com", nil},
	} {
		assert.Equal(t, c.want, hostsIn(c.setting, c.value), c.value)
	}
}
