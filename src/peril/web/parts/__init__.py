"""What pages are made of. Words only ever reach the browser as text nodes and attributes."""
