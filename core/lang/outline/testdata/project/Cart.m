#import <Foundation/Foundation.h>
@interface Cart : NSObject
@property int size;
@end
@implementation Cart
- (int)total:(int)tax { return 0; }
@end
int main(void) { return 0; }
