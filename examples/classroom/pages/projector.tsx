import { useConnection } from './connection.js';
import { mount, Trouble, WRONG_LINK } from './frame.js';
import { Stage } from './stage.js';

function Projector() {
  const connection = useConnection(location.hash.slice(1));
  const { screen } = connection;
  const content = () => {
    if (screen?.role !== 'projector') return screen && <p class="refusal">{WRONG_LINK}</p>;
    return screen.lesson ? (
      <Stage lesson={screen.lesson} />
    ) : (
      <h1>Waiting for the teacher to open a lesson</h1>
    );
  };
  return (
    <>
      {content()}
      <Trouble {...connection} />
    </>
  );
}

mount('projector', <Projector />);
