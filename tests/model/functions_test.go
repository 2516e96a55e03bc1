package model

import "testing"

const arn = "'arn:aws:secretsmanager:eu-west-1:123456789012:secret:other-Ab12Cd'"

var policies = []string{"deletionPolicy: Delete", "deletionPolicy: Orphan"}

func TestEnvironment(t *testing.T) {
	aws := func(fields string) string {
		return "aws: {accountId: '123456789012', region: eu-west-1, roleArn: bootstrap, " + fields + "}"
	}
	model{
		example: "environment/full",
		given:   append([]string{"deletionPolicy: Delete, upbound: {groupName: own}", "deletionPolicy: Delete, aws: null"}, policies...),
		faults:  append([]fault{harmObserver, harmObserver, swapKubeconfig, loseStatus, loseTeamID}, anyFaults...),
		edits: append([]string{
			"upbound: {createCtp: false}", "upbound: {createCtp: true}", "upbound: {createGroup: false}", "upbound: {createGroup: true}",
			"upbound: {createArgoSecret: false}", "upbound: {createArgoSecret: true, argo: null}",
			"upbound: {argo: {namespace: gitops}}", "upbound: {argo: {embedToken: false}}",
			"upbound: {teamWithRobot: null}", "upbound: {teamWithRobot: {}}", "upbound: {teamWithRobot: {teamExternalName: id}}",
			"upbound: {secretSync: null}",
			"upbound: {secretSync: [{sourceRef: {name: other}, destRef: {namespace: crossplane-system, name: pull-creds}}]}",
			"upbound: {secretSync: [{sourceRef: {name: a}, destRef: {namespace: x-y, name: z}}, {sourceRef: {name: a}, destRef: {namespace: x, name: y-z}}]}",
			"aws: null", "aws: null, deletionPolicy: Orphan", aws("providerRole: null"), aws("providerRole: {}"), aws("providerRole: {trustScope: Name}"),
			aws("providerRole: {policyArns: ['arn:aws:iam::aws:policy/A', 'arn:aws:iam::aws:policy/AdministratorAccess']}"),
			aws("sharedSecret: null"), aws("sharedSecret: null") + ", deletionPolicy: Orphan", aws("sharedSecret: {secretsManagerSecret: null}"),
			aws("sharedSecret: {secretsManagerSecret: {create: false}}"), aws("sharedSecret: {secretsManagerSecret: {name: renamed}}"),
		}, policies...),
	}.run(t)
}

func TestSharedAWSSecret(t *testing.T) {
	secret := func(fields string) string { return "aws: {secretsManagerSecret: {" + fields + "}}" }
	model{
		example: "sharedawssecret/minimal",
		given:   policies,
		faults:  anyFaults,
		edits: append([]string{
			secret("create: false"), secret("create: true"), secret("name: Prod/db, arn: null"), secret("name: null, arn: " + arn),
			"aws: {secretsManagerSecret: null}", "aws: {namePrefix: other}", "aws: {tags: {a: b}}",
			"upbound: {storeName: two}", "upbound: {storeName: null}", "upbound: {group: other}", "externalSecret: {name: other}",
		}, policies...),
	}.run(t)
}

func TestUpboundRepoSet(t *testing.T) {
	model{
		example: "upboundreposet/full",
		given:   []string{"", "repositories: {a: {}, a-b: {}}"},
		faults:  anyFaults,
		edits: []string{
			"repositories: {a: {}}", "repositories: {a: null}", "repositories: {a-b: {}}", "repositories: {a-b: null}", "repositories: {a-b-c: {}}",
			"permissions: {teams: {b: {permission: read}}}", "permissions: {teams: {b: {permission: admin, teamId: id}}}", "permissions: {teams: {b: null}}",
			"permissions: {teams: {c: {permission: view}, b-c: {permission: write}}}", "permissions: null",
			"repositories: {a: {teams: {b: {permission: none}, c: {permission: admin}}}}", "settings: {public: true}",
		},
	}.run(t)
}
