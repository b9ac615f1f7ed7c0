//! Both clients, against stand-ins on loopback. The leaderboard's client meets the real server in `wolf-server`'s tests.

mod first_release;
mod gateway;
mod leaderboard;
mod newgrounds;
mod support;
