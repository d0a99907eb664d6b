// Package provider serves the logic packages to Terraform and OpenTofu.
//
// Each [operation] is declared once, in the file named for it. One adapter serves it as a function and another as a
// data source, so the two cannot differ in their names, checks, results or docs.
package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/function"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/resource"
)

var operations = []declaration{
	labelValue, labelValues, labels, versionLabel, objectName, objectNames,
	releaseName, releaseNameParse, helmFullname, jupyterhubNames,
	nameCheck, labelsCheck, manifestCheck, manifestAssert,
	providerIDParse, providerIDBuild, providerIDCompare, providerIDMatch,
}

const typeName = "k8sname"

type k8sname struct {
	version string
}

var _ provider.ProviderWithFunctions = k8sname{}

func (p k8sname) Metadata(_ context.Context, _ provider.MetadataRequest, resp *provider.MetadataResponse) {
	resp.TypeName, resp.Version = typeName, p.version
}

func (k8sname) Schema(_ context.Context, _ provider.SchemaRequest, resp *provider.SchemaResponse) {
	resp.Schema.MarkdownDescription = "Generates and checks Kubernetes names, labels and providerIDs, offline and at plan time."
}

func (k8sname) Configure(context.Context, provider.ConfigureRequest, *provider.ConfigureResponse) {}

func (k8sname) Resources(context.Context) []func() resource.Resource { return nil }

func (k8sname) Functions(context.Context) (functions []func() function.Function) {
	for _, declare := range operations {
		functions = append(functions, func() function.Function { return functionAdapter{declare} })
	}
	return functions
}

func (k8sname) DataSources(context.Context) (dataSources []func() datasource.DataSource) {
	for _, declare := range operations {
		if declare().dataSource != "" {
			dataSources = append(dataSources, func() datasource.DataSource { return dataSourceAdapter{declare} })
		}
	}
	return dataSources
}
