package provider

import (
	"context"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

// NewServer returns the provider as a protocol server.
func NewServer(version string) tfprotov6.ProviderServer {
	return server{providerserver.NewProtocol6(k8sname{version})()}
}

// server wraps the framework's server to avoid one slow step.
type server struct {
	tfprotov6.ProviderServer
}

// ReadDataSource calls the adapter as the framework would, without the step in which the framework compares the new
// state with itself. That comparison takes quadratic time for a set: many minutes for 50,000 items.
//
// Remove this once the framework's fwserver.ReadDataSource no longer calls Equal on the state, or tftypes compares sets
// in linear time. To find out, remove it and run: make bench BENCHFLAGS='-only "data source label_values of a set"'
func (s server) ReadDataSource(ctx context.Context, req *tfprotov6.ReadDataSourceRequest) (*tfprotov6.ReadDataSourceResponse, error) {
	at := slices.IndexFunc(operations, func(declare declaration) bool { return typeName+"_"+declare().dataSource == req.TypeName })
	if at < 0 {
		return s.ProviderServer.ReadDataSource(ctx, req)
	}
	adapter := dataSourceAdapter{operations[at]}
	typ := adapter.schema().Type().TerraformType(ctx)
	config, err := req.Config.Unmarshal(typ)
	if err != nil {
		return nil, err
	}

	var read datasource.ReadResponse
	adapter.Read(ctx, datasource.ReadRequest{Config: tfsdk.Config{Raw: config}}, &read)
	resp := &tfprotov6.ReadDataSourceResponse{State: req.Config}
	for _, d := range read.Diagnostics {
		resp.Diagnostics = append(resp.Diagnostics, protocolDiagnostic(d))
	}
	if read.Diagnostics.HasError() {
		return resp, nil
	}
	state, err := tfprotov6.NewDynamicValue(typ, read.State.Raw)
	resp.State = &state
	return resp, err
}

func protocolDiagnostic(d diag.Diagnostic) *tfprotov6.Diagnostic {
	converted := &tfprotov6.Diagnostic{Severity: tfprotov6.DiagnosticSeverityWarning, Summary: d.Summary(), Detail: d.Detail()}
	if d.Severity() == diag.SeverityError {
		converted.Severity = tfprotov6.DiagnosticSeverityError
	}
	if placed, ok := d.(diag.DiagnosticWithPath); ok {
		converted.Attribute = tftypes.NewAttributePath().WithAttributeName(placed.Path().String())
	}
	return converted
}
