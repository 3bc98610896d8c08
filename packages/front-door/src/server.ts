export {
  startServer,
  type PetDirectory,
  type RunningServer,
  type ServerOptions,
} from '@tidepet/server';
