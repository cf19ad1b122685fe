// An unsent note would be offered to the next guest in this tab.
sessionStorage.clear();
