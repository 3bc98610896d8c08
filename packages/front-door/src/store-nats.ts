export {
  createNatsStore,
  plugin,
  type NatsCredentials,
  type NatsStoreOptions,
} from '@tidepet/store-nats';
