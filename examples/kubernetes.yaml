# Workers and the monitor, with one stage scaled on its backlog by KEDA. docs/deploying.md explains it.
#
#   kubectl create secret generic shop --from-env-file=shop.env    # PIPELINE_BROKER, PIPELINE_TOKEN, your keys
#   kubectl apply -f kubernetes.yaml
apiVersion: v1
kind: List
items:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: shop-draft}
    spec:
      selector: {matchLabels: {app: shop-draft}}
      template:
        metadata: {labels: {app: shop-draft}}
        spec: &pod
          terminationGracePeriodSeconds: 180  # above your longest call
          automountServiceAccountToken: false
          securityContext: {runAsNonRoot: true, fsGroup: 10001}
          volumes: [{name: learnt, persistentVolumeClaim: {claimName: shop-learnt}}]
          containers:
            - &container
              name: pipeline
              image: shop:1  # yours, built from the Dockerfile
              args: [worker, ., --stage=draft_generation, --metrics-port=9100, --metrics-host=0.0.0.0]
              envFrom: [{secretRef: {name: shop}}]
              ports: [{name: http, containerPort: 9100}]
              resources: {requests: {cpu: 250m, memory: 512Mi}}
              securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
              volumeMounts:
                - {name: learnt, subPath: classifier, mountPath: /workflow/.pipeline}
                - {name: learnt, subPath: models, mountPath: /models}
              startupProbe: {httpGet: &health {path: /healthz, port: http}, periodSeconds: 5, failureThreshold: 180}
              # Slow on purpose: a worker rides out a broker's outage, and a restart would repeat its calls.
              livenessProbe: {httpGet: *health, periodSeconds: 30, timeoutSeconds: 10, failureThreshold: 30}

  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: shop-rest}
    spec:
      replicas: 2
      selector: {matchLabels: {app: shop-rest}}
      template:
        metadata: {labels: {app: shop-rest}}
        spec:
          <<: *pod
          containers:
            - <<: *container
              args: [worker, ., --metrics-port=9100, --metrics-host=0.0.0.0, "--stage=start,ledger,intent_recognition",
                     "--stage=info_collection,kb_search,risk_check,auto_send,human_review"]
              resources: {requests: {cpu: "1", memory: 1536Mi}}  # these stages hold the local language models

  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: shop-monitor}
    spec:
      selector: {matchLabels: {app: shop-monitor}}
      template:
        metadata: {labels: {app: shop-monitor}}
        spec:
          <<: *pod
          containers:
            - <<: *container
              args: [monitor, ., --host=0.0.0.0, --port=8080]
              ports: [{name: http, containerPort: 8080}]

  - apiVersion: v1
    kind: Service
    metadata: {name: shop-monitor}
    spec: {selector: {app: shop-monitor}, ports: [{port: 8080, targetPort: http}]}

  # Pods of two images find each other's classifiers here, so that tasks can finish on the version that they started on.
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: shop-learnt}
    spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}}

  - apiVersion: keda.sh/v1alpha1
    kind: ScaledObject
    metadata: {name: shop-draft}
    spec:
      scaleTargetRef: {name: shop-draft}
      minReplicaCount: 1
      maxReplicaCount: 4  # the stage's partitions: further workers would stand idle
      triggers:
        - type: metrics-api
          authenticationRef: {name: shop-monitor}
          metadata:
            url: http://shop-monitor.default:8080/metrics  # `default` is the namespace
            format: prometheus
            valueLocation: 'pipeline_backlog{stage="draft_generation"}'
            targetValue: "40"  # for each worker: 20 running, and as many queued
            authMode: bearer

  - apiVersion: keda.sh/v1alpha1
    kind: TriggerAuthentication
    metadata: {name: shop-monitor}
    spec: {secretTargetRef: [{parameter: token, name: shop, key: PIPELINE_TOKEN}]}
