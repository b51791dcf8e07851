package swift

import (
	"strings"

	"github.com/trace/trace/core/internal/wordlist"
)

// frameworkBase returns the base of a class of UIKit or AppKit, or the protocol of a view of SwiftUI. Applications extend those freely.
func frameworkBase(class string) string {
	if wordlist.Has("Text Image Button Label Toggle TextField Spacer Divider Color Group List Form Section ScrollView VStack HStack ZStack NavigationStack NavigationLink", class) {
		return "View"
	}
	if !strings.HasPrefix(class, "UI") && !strings.HasPrefix(class, "NS") {
		return ""
	}
	switch kit, name := class[:2], class[2:]; {
	case name == "Responder":
		return "NSObject"
	case name == "View" || name == "ViewController":
		return kit + "Responder"
	case strings.HasSuffix(name, "ViewController") || wordlist.Has("NavigationController TabBarController AlertController HostingController", name):
		return kit + "ViewController"
	case wordlist.Has("UITableView UICollectionView UITextView", class):
		return "UIScrollView"
	case wordlist.Has("Button TextField Switch Slider Stepper SegmentedControl DatePicker", name):
		return kit + "Control"
	case strings.HasSuffix(name, "View") || wordlist.Has("UIControl NSControl UILabel UIWindow UITableViewCell UICollectionViewCell UINavigationBar UITabBar UIToolbar UISearchBar", class):
		return kit + "View"
	}
	return ""
}
