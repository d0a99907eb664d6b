package main

import (
	"fmt"
	"strings"

	"sigs.k8s.io/yaml"
)

func joined(count int, separator string, item func(i int) string) string {
	items := make([]string, count)
	for i := range items {
		items[i] = item(i)
	}
	return strings.Join(items, separator)
}

func emails(count int) func() string {
	return func() string {
		return "[" + joined(count, ",", func(i int) string { return fmt.Sprintf(`"First.Last%d@example.com"`, i) }) + "]"
	}
}

func tags(count int) func() string {
	return func() string {
		return "{" + joined(count, ",", func(i int) string { return fmt.Sprintf(`"Tag %d":"user%[1]d@example.com"`, i) }) + "}"
	}
}

// fleet gives every machine the instance id 0, as the first of each scale set has.
func fleet(count int, machinesGroup string) func() string {
	ids := func(name, group string) string {
		return joined(count, ",", func(i int) string {
			return fmt.Sprintf(`"%s-%d":"azure:///subscriptions/00000000-1111-4222-8333-444444444444/resourceGroups/%s`+
				`/providers/Microsoft.Compute/virtualMachineScaleSets/pool-%[2]d/virtualMachines/0"`, name, i, group)
		})
	}
	return func() string {
		return `{"machines":{` + ids("machine", machinesGroup) + `},"nodes":{` + ids("node", "fleet") + `}}`
	}
}

const metadata = `metadata:
  name: app-%[1]d
  labels:
    app.kubernetes.io/name: app-%[1]d
    app.kubernetes.io/version: "1.2.3"
    app.kubernetes.io/managed-by: Helm
`

var ordinaryObjects = []string{
	"apiVersion: v1\nkind: ServiceAccount\n" + metadata,
	"apiVersion: v1\nkind: ConfigMap\n" + metadata + "data:\n  LOG_LEVEL: info\n  app.conf: |\n    listen 8080\n    workers 4\n",
	"apiVersion: v1\nkind: Service\n" + metadata + `spec:
  selector:
    app.kubernetes.io/name: app-%[1]d
  ports:
    - name: http
      port: 80
      targetPort: http
`,
	"apiVersion: apps/v1\nkind: Deployment\n" + metadata + `spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: app-%[1]d
  template:
    metadata:
      labels:
        app.kubernetes.io/name: app-%[1]d
    spec:
      serviceAccountName: app-%[1]d
      containers:
        - name: app
          image: example.com/app:1.2.3
          ports:
            - name: http
              containerPort: 8080
          env:
            - name: MODE
              value: production
          readinessProbe:
            httpGet:
              path: /healthz
              port: http
          volumeMounts:
            - name: config
              mountPath: /etc/app
      volumes:
        - name: config
          configMap:
            name: app-%[1]d
`,
}

func ordinaryObject(i int) string {
	return fmt.Sprintf(ordinaryObjects[i%len(ordinaryObjects)], i/len(ordinaryObjects))
}

func manifestText(count int) func() string {
	return func() string { return joined(count, "---\n", ordinaryObject) }
}

func manifestJSON(count int) func() string {
	return func() string {
		return "[" + joined(count, ",", func(i int) string {
			object, _ := yaml.YAMLToJSON([]byte(ordinaryObject(i))) // An error shows in the plan's result.
			return string(object)
		}) + "]"
	}
}

func aliasBomb() string {
	return "l0: &l0 lol\n" + joined(9, "\n", func(i int) string {
		return fmt.Sprintf("l%d: &l%[1]d [%s]", i+1, strings.Repeat(fmt.Sprintf("*l%d,", i), 10))
	})
}

func repeated(prefix, text string, count int, suffix string) func() string {
	return func() string { return prefix + strings.Repeat(text, count) + suffix }
}
