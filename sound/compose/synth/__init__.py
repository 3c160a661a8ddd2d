"""What every sound is made from: samples, instruments and a room."""
