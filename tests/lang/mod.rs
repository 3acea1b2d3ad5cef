//! The languages: their catalogues, how one is chosen, and what is the same in all.

mod catalogues;
mod choice;
mod messages;
mod slow;
mod starters;
